package tragus.store.shared;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import tragus.store.Store;
import tragus.store.StoreContract;

@Tag("slow")
class SharedStoreTest extends StoreContract {
  @TempDir Path caches;
  private SignIn signIn;

  /** As an administrator who is not the owner, so that all the server's rules apply. */
  @BeforeEach
  void setUp() {
    TestServer server = TestServer.usual();
    String database = server.database();
    SharedStore.create(
        new SignIn(ServerAddress.parse(server.address("owner", database)), Optional::empty));
    server.asSuperuser(database, "INSERT INTO member VALUES ('adam', 'administrator')");
    signIn = new SignIn(ServerAddress.parse(server.address("adam", database)), Optional::empty);
  }

  @Override
  protected Store open() {
    return SharedStore.open(signIn, caches);
  }
}
