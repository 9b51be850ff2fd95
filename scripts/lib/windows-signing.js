/** Prints, as Tauri settings, the way of signing for Windows that the environment asks for. */

const { WINDOWS_SIGN_COMMAND: command, WINDOWS_CERTIFICATE_THUMBPRINT: thumbprint } = process.env;

/** @param {string} reason */
function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

/**
 * Tauri would split a string at every space, even within quotes, so it is given the words.
 *
 * @param {string} line
 */
function signCommand(line) {
  const words = line.match(/("[^"]*"|[^\s"])+|"/g) ?? [];
  if (words.includes('"')) refuse("WINDOWS_SIGN_COMMAND has a quotation mark that is not closed.");
  const [cmd, ...args] = words.map((word) => word.replaceAll('"', ""));
  if (!args.includes("%1")) refuse("WINDOWS_SIGN_COMMAND needs the word %1 for the file to sign.");
  return { cmd, args };
}

function signing() {
  if (command && thumbprint) {
    refuse("Set WINDOWS_SIGN_COMMAND or WINDOWS_CERTIFICATE_THUMBPRINT, but not both.");
  }
  if (command) return { signCommand: signCommand(command) };
  if (!thumbprint) return {};
  return {
    certificateThumbprint: thumbprint,
    digestAlgorithm: "sha256",
    timestampUrl: "http://timestamp.digicert.com",
  };
}

console.log(JSON.stringify({ bundle: { windows: signing() } }));
