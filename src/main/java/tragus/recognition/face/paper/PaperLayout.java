package tragus.recognition.face.paper;

import tragus.core.Spelled;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.paper.TrainingFaces.ImageRange;

/**
 * The order of the paper model's training images: every subject's first photo, then every subject's
 * first probe, then all further images.
 *
 * @param prototypes how many of the subjects serve as prototypes
 */
record PaperLayout(int subjects, int images, int prototypes, Kernel kernel) {
  static PaperLayout in(Archive model) {
    return new PaperLayout(
        Integer.parseInt(model.setting("subjects")),
        Integer.parseInt(model.setting("images")),
        Integer.parseInt(model.setting("prototypes")),
        Spelled.parse(Kernel.class, model.setting("kernel")));
  }

  void putInto(Archive model) {
    model.settings().put("images", Integer.toString(images));
    model.settings().put("prototypes", Integer.toString(prototypes));
    model.settings().put("kernel", kernel.spelling());
  }

  ImageRange prototypesOf(Role role) {
    int from = role == Role.REFERENCE ? 0 : subjects;
    return new ImageRange(from, from + prototypes);
  }

  ImageRange everyImage() {
    return new ImageRange(0, images);
  }
}
