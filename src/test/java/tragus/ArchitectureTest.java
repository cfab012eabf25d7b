package tragus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "ui",
          "cli",
          "service",
          "report",
          "store",
          "eval",
          "cases",
          "recognition",
          "inputs",
          "synthetic",
          "io",
          "vision",
          "numeric",
          "text",
          "core");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("tragus");

  @Test
  void importsPointDownTheLayers() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAPackage("tragus." + LAYERS.get(layer) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              LAYERS.subList(0, layer).stream()
                  .map(above -> "tragus." + above + "..")
                  .toArray(String[]::new))
          .because("a layer must be usable and testable without those above it")
          .allowEmptyShould(true)
          .check(SOURCE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "javafx, ui",
    "picocli, cli",
    "org.apache.pdfbox, report io",
    "java.sql, store",
    "org.sqlite, store",
    "org.opencv, vision io",
    "org.ejml, numeric",
    "tools.jackson, text",
    "de.siegmar, text inputs"
  })
  void eachLibraryStaysInItsHome(String library, String homes) {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            Arrays.stream(homes.split(" "))
                .map(home -> "tragus." + home + "..")
                .toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .because("replacing a library should touch one package")
        .check(SOURCE);
  }

  @Test
  void frontEndsDoNotKnowTheMethods() {
    noClasses()
        .that()
        .resideInAnyPackage("tragus.ui..", "tragus.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "tragus.recognition.ear..", "tragus.recognition.face..", "tragus.store..")
        .because("the window and the commands must reach the same scores through the same services")
        .allowEmptyShould(true)
        .check(SOURCE);
  }

  @Test
  void nothingOpensASocketOrDeserialisesObjects() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(http\\..*|.*Socket.*|.*Connection)|java\\.nio\\.channels\\..*(Socket|Datagram).*|java\\.io\\.Object(In|Out)putStream")
        .because("Tragus works offline, and a stored file must never run code")
        .check(SOURCE);
  }
}
