package tragus.cli.gallery;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.cli.base.CommandResult;
import tragus.cli.base.LabCommand;
import tragus.cli.base.TextTable;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Mention;
import tragus.records.people.Model;

/** Removes a person, and prints the receipt. */
@Command(
    name = "erase",
    description = {
      "Remove a person, with everything computed from their images.",
      "It cannot be undone. The receipt lists the cases, models and backups that still hold them, and free text that may name them."
    },
    footer = "  tragus erase 004512 --gallery mugshots --reason \"Acquitted; order 26/881\"")
@SuppressWarnings("NullAway.Init") // picocli sets what is required
public final class EraseCommand extends LabCommand {
  @Parameters(paramLabel = "SUBJECT", description = "Their subject, as enrolled.")
  private String subject;

  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "NAME",
      description = "The gallery that they are in.")
  private String gallery;

  @Option(
      names = "--reason",
      required = true,
      paramLabel = "TEXT",
      description = "Kept on the receipt, with their name taken out.")
  private String reason;

  @Override
  protected CommandResult run(Lab lab, Progress progress) {
    ErasureReceipt receipt = lab.erasure().erase(gallery, subject, reason, progress);
    var table = new TextTable("Erasure " + receipt.id(), receipt.made().toString());
    table.add("Erased from", listed(receipt.erasedFrom()));
    table.add("Images", receipt.images());
    table.add("Lists redacted", receipt.listsRedacted());
    table.add("Reason", receipt.reason());
    if (!receipt.retired().isEmpty()) {
      table.add(
          "Models retired", listed(receipt.retired()) + ". " + ErasureReceipt.ONCE_RETIRED + ".");
    }
    table.add("Still in cases", listed(receipt.cases()));
    table.add("Still in models (train them again)", models(receipt, false));
    if (receipt.models().stream().anyMatch(Model::selfTrained)) {
      table.add("In retired models that cases keep", models(receipt, true));
    }
    table.add("Perhaps in galleries", listed(receipt.galleries()));
    table.add("Still in backups", listed(receipt.backups()));
    if (lab.isShared()) {
      table.add("On the server", ErasureReceipt.ON_A_SERVER);
    }
    if (!receipt.desks().isEmpty()) {
      table.add("Desks not yet reached", listed(receipt.desks()));
    }
    for (int i = 0; i < receipt.mentions().size(); i++) {
      Mention mention = receipt.mentions().get(i);
      table.add(
          "May name them",
          mention.where()
              + (mention.removable()
                  ? (". " + mention.alsoRemoved()).strip()
                      + " To remove it: tragus redact "
                      + receipt.id()
                      + " "
                      + (i + 1)
                  : ""));
    }
    return CommandResult.of(receipt, table.toString());
  }

  private static String listed(List<String> names) {
    return names.isEmpty() ? "none" : String.join(", ", names);
  }

  private static String models(ErasureReceipt receipt, boolean selfTrained) {
    return listed(
        receipt.models().stream()
            .filter(model -> model.selfTrained() == selfTrained)
            .map(Model::name)
            .toList());
  }
}
