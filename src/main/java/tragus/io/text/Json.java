package tragus.io.text;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tragus.core.Problem;

/**
 * Records, lists and maps as JSON, with keys in snake_case and enums as users spell them. A record
 * that is stored spells out its keys, and its {@code type} if it is one of a sealed interface, so
 * renaming it changes no file.
 */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .annotationIntrospector(new SealedTypes())
          .addModule(new SimpleModule().setValueInstantiators(new PlainConstructors()))
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
          .build();

  private Json() {}

  /** Works out ahead of time how these records are read. */
  public static void prepareReading(Class<?>... types) {
    Arrays.stream(types).forEach(MAPPER::readerFor);
  }

  /** Works out ahead of time how this record is written. */
  public static void prepareWriting(Class<?> type) {
    MAPPER.writerFor(type);
  }

  public static String write(Object value) {
    return MAPPER.writeValueAsString(value);
  }

  public static String writeIndented(Object value) {
    return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
  }

  public static <T> T read(String json, Class<T> type) {
    return type.cast(read(json, MAPPER.readerFor(type)));
  }

  /** For a file that someone wrote by hand, where a misspelt or repeated key would be lost. */
  public static <T> T readTyped(String json, Class<T> type) {
    ObjectReader strict =
        MAPPER
            .readerFor(type)
            .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
    return type.cast(read(json.replaceFirst("^\uFEFF", ""), strict));
  }

  private static Object read(String json, ObjectReader reader) {
    try {
      return present(reader.<Object>readValue(json), "The JSON");
    } catch (JacksonException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The JSON cannot be read: " + JsonFaults.inWords(e), e);
    }
  }

  /** For a named record from outside: every component must be there. */
  public static <T> T readWhole(String json, Class<T> type, String name) {
    try {
      return present(
          MAPPER
              .readerFor(type)
              .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
              .readValue(json),
          name);
    } catch (JacksonException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, name + " is damaged: " + JsonFaults.inWords(e), e);
    }
  }

  private static <T> T present(@Nullable T value, String name) {
    if (value == null) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, name + " is damaged: it holds only \"null\".");
    }
    return value;
  }

  /** An object whose values are all text. */
  public static Map<String, String> readFields(String json) {
    return MAPPER.readValue(
        json,
        MAPPER.getTypeFactory().constructMapType(LinkedHashMap.class, String.class, String.class));
  }

  /** Gives every sealed interface a {@code type} key. */
  private static final class SealedTypes extends JacksonAnnotationIntrospector {
    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
        MapperConfig<?> config, Annotated annotated) {
      boolean sealed =
          annotated instanceof AnnotatedClass
              && annotated.getRawType().getName().startsWith("tragus.")
              && (annotated.getRawType().isSealed()
                  || Arrays.stream(annotated.getRawType().getInterfaces())
                      .anyMatch(Class::isSealed));
      return sealed
          ? JsonTypeInfo.Value.construct(
              JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "type", null, false, null, null)
          : null;
    }
  }
}
