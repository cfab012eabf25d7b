package tragus.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Eyes;
import tragus.evaluation.validation.Validation;
import tragus.records.audit.AuditEntry;
import tragus.records.cases.Act;
import tragus.records.people.Filter;
import tragus.records.searches.ProbePolicy;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/** Renaming a stored record or one of its parts must not change what is stored. */
class StoredKeysTest {
  @Test
  void everyStoredKeyAndTypeIsSpelledOut() {
    Set<Class<?>> stored = new HashSet<>();
    Stream.of(Workspace.class.getMethods())
        .filter(method -> method.getReturnType() == Documents.class)
        .forEach(method -> collect(method.getGenericReturnType(), stored));
    List.of(Validation.class, ProbePolicy.class, AuditEntry.class)
        .forEach(type -> collect(type, stored));

    assertThat(stored).contains(Act.Opined.class, Eyes.class, Filter.Age.class);
    for (Class<?> type : stored) {
      if (type.isRecord()) {
        assertThat(type.getRecordComponents())
            .as(type.getName())
            .allMatch(part -> part.getAccessor().isAnnotationPresent(JsonProperty.class));
      } else {
        assertThat(type.getPermittedSubclasses())
            .allMatch(
                member -> member.isSealed() || member.isAnnotationPresent(JsonTypeName.class));
      }
    }
  }

  private static void collect(Type type, Set<Class<?>> found) {
    if (type instanceof ParameterizedType generic) {
      Stream.of(generic.getActualTypeArguments()).forEach(argument -> collect(argument, found));
    } else if (type instanceof Class<?> plain
        && plain.getName().startsWith("tragus.")
        && !plain.isEnum()
        && found.add(plain)) {
      (plain.isRecord()
              ? Stream.of(plain.getRecordComponents()).map(RecordComponent::getGenericType)
              : Stream.<Type>of(plain.getPermittedSubclasses()))
          .forEach(part -> collect(part, found));
    }
  }
}
