// A session as a view sees it, with its clock.
import { useCallback, useEffect, useState } from "preact/hooks";

import type { Move } from "#types";

import { asSentence } from "../words";
import type { Session, Snapshot } from "./session";
import { keyOf } from "./storage";

const SECONDS_BETWEEN_SAVES = 3;

interface Game extends Snapshot {
  seconds: number;
  play: (action?: Move) => void;
}

export function useGame(session: Session, first: Snapshot, isRunning: boolean): Game {
  const [snapshot, setSnapshot] = useState(first);
  const [, setSeconds] = useState(0);
  const play = useCallback(
    (action?: Move) => {
      session.play(action).then(setSnapshot, (error: unknown) => {
        setSnapshot(({ game }) => ({ game, problem: asSentence((error as Error).message) }));
      });
    },
    [session],
  );
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === keyOf(session.found.puzzle)) play();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [session, play]);
  const isTicking = isRunning && !snapshot.game.is_solved;
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      setSeconds(++session.seconds);
      if (session.seconds % SECONDS_BETWEEN_SAVES === 0 && document.hasFocus()) play("wait");
    }, 1000);
    return () => clearInterval(timer);
  }, [session, play, isTicking]);
  return { ...snapshot, seconds: session.seconds, play };
}
