package tragus.ui.kit;

import org.kordamp.ikonli.feather.Feather;

/** The screens, in the order of the navigation bar. */
public enum Place {
  PROBE("Probe", Feather.CROSSHAIR),
  CANDIDATES("Candidates", Feather.USERS),
  COMPARE("Compare", Feather.COLUMNS),
  CASES("Cases", Feather.BRIEFCASE),
  SEARCHES("Searches", Feather.BELL),
  GALLERIES("Galleries", Feather.DATABASE),
  MODELS("Models", Feather.TRENDING_UP),
  AUDIT("Audit", Feather.SHIELD),
  TASKS("Tasks", Feather.ACTIVITY);

  private final String title;
  private final Feather icon;

  Place(String title, Feather icon) {
    this.title = title;
    this.icon = icon;
  }

  public String title() {
    return title;
  }

  public Feather icon() {
    return icon;
  }
}
