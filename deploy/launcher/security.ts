/** Paths of PEM files. */
export interface Certificates {
  readonly caFile: string;
  readonly certificateFile: string;
  /** PKCS #8, not encrypted. */
  readonly keyFile: string;
}

/** Makes a server require TLS and this password. The password is set when the data is first created. */
export interface Security extends Certificates {
  /** Letters and digits, at least eight. */
  readonly password: string;
}
