package tragus.recognition.face;

import tragus.core.Spelled;

/** The ways of comparing a face with photos. */
public enum FaceMethod implements Spelled {
  /** Prototype random subspaces: each image is compared with training faces of its own kind. */
  P_RS,
  /** Direct random subspaces: discriminants of the descriptors themselves. */
  D_RS,
  /** P-RS and D-RS together, with the embedder if the model has one. */
  FUSED,
  /** The descriptors with no training. */
  DIRECT
}
