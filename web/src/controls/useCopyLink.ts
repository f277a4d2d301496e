import { useCallback, useState } from "preact/hooks";

interface Copying {
  /** What came of it, for a status line. */
  said: string;
  clear: () => void;
  copy: (link: string, words: Words) => void;
}

interface Words {
  /** What the link does, as a sentence. */
  gives: string;
  /** What to do where the app is on a disk, and no link leads others to it. */
  instead: string;
}

export function useCopyLink(): Copying {
  const [said, say] = useState("");
  const clear = useCallback(() => say(""), []);
  const copy = async (link: string, { gives, instead }: Words): Promise<void> => {
    try {
      await navigator.clipboard.writeText(new URL(link, location.href).href);
      say(
        location.protocol === "file:" ? `Copied, but the link leads to your own disk. ${instead}` : `Copied. ${gives}`,
      );
    } catch {
      say(`Copy the address from the top of the browser. ${gives}`);
    }
  };
  return { said, clear, copy: (link, words) => void copy(link, words) };
}
