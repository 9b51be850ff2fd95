/** Sharing a board, and opening a link to one. */

export const shareWords = {
  title: "Share this board",
  about: "The link opens it in any browser.",
  qrCode: "QR code of the link",
  copyLink: "Copy link",
  linkCopied: "Link copied.",
  /** @param {string} code */
  codeCopied: (code) => `Copied ${code}. Paste it into the Solver on any device.`,
  /** @param {string} text */
  notCopied: (text) => `The clipboard could not be used. Copy this instead: ${text}`,

  notOpened: "That link does not open",
  /** @param {Rust.ShareCodeError} error */
  badCode(error) {
    switch (error.code) {
      case "not-a-code":
        return "The link does not end in a share code. Those begin with LO1 or LO2.";
      case "unknown-version":
        return `The link’s code begins with LO${error.version}, not LO1 or LO2. It is mistyped, or needs a newer Lights Out.`;
      case "bad-character":
        return `The link’s code has “${error.found}” in it, which no code does. Check it against the original.`;
      case "mistyped":
        return "The link’s code is mistyped or incomplete. Check it against the original.";
    }
  },
};
