// One file of a download, on disk or in an archive.

export interface Entry {
  /** As a person would look for it. */
  path: string;
  /** The names from the folder or archive that was given, down to its own. */
  parts: string[];
  /** It rejects with an Unreadable if the file is at fault. */
  bytes(most: number): Promise<Uint8Array>;
}

/** What systems and tools leave among people's files. */
const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|~\$.*|.*~|.*\.pyc|.*-checkpoint\.\w+)$/i;

export const isClutter = (name: string): boolean => CLUTTER.test(name);

export const isArchive = (name: string): boolean => /\.zip$/i.test(name);
