package tragus.io.text;

import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.std.StdValueInstantiator;
import tools.jackson.databind.introspect.AnnotatedConstructor;
import tools.jackson.databind.module.SimpleValueInstantiators;

/**
 * Makes Jackson call constructors by reflection. Its method handles generate code for each record,
 * which a short command pays for and never earns back.
 */
final class PlainConstructors extends SimpleValueInstantiators {
  @Override
  public ValueInstantiator modifyValueInstantiator(
      DeserializationConfig config, BeanDescription.Supplier type, ValueInstantiator usual) {
    if (usual instanceof StdValueInstantiator standard
        && usual.getWithArgsCreator() instanceof AnnotatedConstructor constructor) {
      return new StdValueInstantiator(standard) {
        @Override
        public Object createFromObjectWith(DeserializationContext context, Object[] values) {
          try {
            return constructor.getAnnotated().newInstance(values);
          } catch (ReflectiveOperationException e) {
            throw rewrapCtorProblem(context, e);
          }
        }
      };
    }
    return usual;
  }
}
