package tragus.records.searches;

import tragus.core.Spelled;

/** What a network does. */
public enum NetworkRole implements Spelled {
  /** It finds faces and their five points. */
  DETECTOR,
  /** It turns a face into a vector. */
  EMBEDDER
}
