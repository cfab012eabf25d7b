package tragus.records.audit;

import tragus.core.Spelled;

/** What a user of a shared workspace may do. A user can hold several. */
public enum UserRole implements Spelled {
  /** Searches, and works on cases. */
  EXAMINER,
  /** Enrols, corrects and erases people, and manages models. */
  ENROLLER,
  /** Reads and verifies. */
  AUDITOR,
  /** All of that, and the lab's users, set-up and backups. */
  ADMINISTRATOR
}
