package tragus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.Sample;
import tragus.store.GalleryTable;
import tragus.store.ImageTable;
import tragus.store.PersonTable;
import tragus.store.SealTable;
import tragus.store.files.Folders;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "ui",
          "cli",
          "demo",
          "lab",
          "casework",
          "report",
          "evaluation",
          "search",
          "gallery",
          "audit",
          "models",
          "samples",
          "store",
          "recognition",
          "records",
          "crypto",
          "io",
          "vision",
          "numeric",
          "core");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("tragus");

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> "tragus." + name + "..")
        .toArray(String[]::new);
  }

  private static List<JavaClass> files() {
    return SOURCE.stream()
        .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
        .toList();
  }

  @Test
  void importsPointDownTheLayers() {
    assertThat(SOURCE.getPackage("tragus").getSubpackages())
        .allMatch(top -> LAYERS.contains(top.getRelativeName()));
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.get(layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(String.join(" ", LAYERS.subList(0, layer))))
          .because("a layer must be usable and testable without those above it")
          .check(SOURCE);
    }
  }

  @Test
  void noPackagesFormACycle() {
    slices()
        .matching("tragus.(**)")
        .should()
        .beFreeOfCycles()
        .because("a folder must be readable without those that use it")
        .check(SOURCE);
  }

  @Test
  void noFolderIsAHeapAndNoNameIsUsedTwice() {
    assertThat(
            files().stream()
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(22));
    assertThat(files().stream().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "javafx, ui",
    "picocli, cli",
    "org.apache.pdfbox, report io",
    "java.sql, store.sql store.local store.shared",
    "org.sqlite, store.local",
    "org.opencv, vision io",
    "org.bytedeco.ffmpeg, io",
    "org.ejml, numeric",
    "tools.jackson, io.text",
    "de.siegmar, io.text",
    "org.bouncycastle, crypto",
    "com.ibm.icu, report"
  })
  void eachLibraryStaysInItsHome(String library, String homes) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(homes))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .because("replacing a library should touch one package")
        .check(SOURCE);
  }

  @Test
  void onlyTheirOwnViewersAndExperimentsKnowTheMethods() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            packages("recognition ui.face ui.ear evaluation.experiments demo.bench"))
        .and()
        .doNotHaveSimpleName("Inspected") // An ear that is cut out already is no sample.
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages("recognition.ear recognition.face"))
        .because("a new method must plug in without a change to what uses it")
        .check(SOURCE);
    noClasses()
        .that()
        .resideInAPackage("tragus.ui..")
        .and()
        .resideOutsideOfPackages(packages("ui.face ui.ear"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Eyes.class, EarPose.class, Sample.Face.class, Sample.Ear.class)
        .because("screens show every method through its viewers")
        .check(SOURCE);
  }

  @Test
  void frontEndsReachTheStoreOnlyThroughTheLab() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("ui cli"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("tragus.store..")
        .because("the window and the commands must keep the same records")
        .check(SOURCE);
  }

  @Test
  void onlyARevisionChangesAGallery() {
    noClasses()
        .that()
        .resideOutsideOfPackage("tragus.store..")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "changes people or images",
                call ->
                    Stream.of(
                                PersonTable.class,
                                ImageTable.class,
                                GalleryTable.class,
                                SealTable.class)
                            .anyMatch(call.getTargetOwner()::isEquivalentTo)
                        && call.getName().matches("add.*|delete.*|retire.*|revise|move.*|set.*")))
        .because("a revision seals what it changes")
        .check(SOURCE);
  }

  @Test
  void onlyTheCommandLineGivesAFlagAsAdvice() throws IOException {
    Pattern advice =
        Pattern.compile(
            "\\.orInACommand\\(.*?\\)+;|^\\s*(/?\\*|//)[^\\n]*",
            Pattern.DOTALL | Pattern.MULTILINE);
    Pattern flag = Pattern.compile("\"[^\"\\n]*[ (](--[a-z]|\\\\\"tragus [a-z])");
    for (Path file : Folders.filesIn(Path.of("src/main/java/tragus"))) {
      // The launcher speaks to someone who has no window.
      if (!file.startsWith("src/main/java/tragus/cli") && !file.endsWith("WindowLauncher.java")) {
        assertThat(flag.matcher(advice.matcher(Files.readString(file)).replaceAll("")).find())
            .as(file.toString())
            .isFalse();
      }
    }
  }

  @Test
  void onlyAFetchOpensASocketAndNothingDeserialisesObjects() {
    noClasses()
        .that()
        .doNotHaveSimpleName("NetworkDownload")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(http\\..*|.*Socket.*|.*Connection)|java\\.nio\\.channels\\..*(Socket|Datagram).*|java\\.io\\.Object(In|Out)putStream")
        .because("Tragus works offline, and a stored file must never run code")
        .check(SOURCE);
  }
}
