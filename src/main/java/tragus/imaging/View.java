package tragus.imaging;

/** A way of looking at a mesh: the directions of a range image's X, Y and Z in the mesh's axes. */
record View(Vector right, Vector up, Vector toward) {
  static final View FROM_Z = new View(Vector.X, Vector.Y, Vector.Z);

  /** Never mirrors. The image's top is as near to {@code top} as can be. */
  static View from(Vector viewer, Vector top) {
    Vector toward = viewer.unit();
    Vector right = top.cross(toward).unit();
    return new View(right, toward.cross(right), toward);
  }

  /** The far side of the mesh, on the same pixels as this view has the near side. */
  View through() {
    return new View(right, up, toward.times(-1));
  }

  /** Square on to a plane that was fitted in this view. */
  View facing(Plane plane) {
    return from(toward.plus(-plane.perX(), right).plus(-plane.perY(), up), up);
  }
}
