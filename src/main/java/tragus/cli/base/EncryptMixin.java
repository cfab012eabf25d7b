package tragus.cli.base;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tragus.crypto.Passphrase;

/** The options of a command whose output can be encrypted. */
public final class EncryptMixin {
  @Option(
      names = "--encrypt",
      order = 996,
      description =
          "Encrypt it with a passphrase, as OpenPGP. So does --passphrase-file, or a name that ends in .gpg.")
  private boolean encrypt;

  @Mixin PassphraseMixin source = new PassphraseMixin();

  /** Null if the output is to be plain. */
  public @Nullable Passphrase passphraseFor(Path out) {
    return encrypt || source.namesFile() || out.toString().matches("(?is).*\\.(gpg|pgp)")
        ? source.toProtect()
        : null;
  }
}
