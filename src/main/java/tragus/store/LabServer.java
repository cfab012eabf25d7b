package tragus.store;

import java.util.List;
import tragus.records.audit.Actor;
import tragus.records.audit.Desk;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;
import tragus.records.people.Gallery;

/** What only a shared workspace has: users whom its server knows, and desks. */
public interface LabServer {
  /** As in {@code postgresql://ana@db.lab:5432/tragus}. It never holds a password. */
  String address();

  /** Whoever signed in. The server records no other name. */
  Actor user();

  /** By name. */
  List<Membership> members();

  /** Whether the server has such a user, with a role here or not. */
  boolean knows(String user);

  /** Fails unless the user holds this role, or is an administrator. */
  void require(UserRole role, String deed);

  /**
   * Fails if a list under blind review holds this person, since an erasure could not see them
   * there.
   */
  void requireOnNoBlindList(Gallery gallery, int person);

  /** Makes the connection again if it was lost during a long computation. */
  void reconnect();

  /** All but this one. */
  List<Desk> otherDesks();

  /** Whether an erasure's rows have gone, and its files may not have. */
  boolean hasUnfinishedErasure();
}
