import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";

import { type Address, SCREENS, type Screen, type ScreenProps, linkTo, useAddress } from "./address";
import { Notice } from "./controls/Notice";
import { Explain } from "./explain/Explain";
import icon from "./icon.svg";
import { Make } from "./make/Make";
import { useUpdate } from "./offline";
import { Play } from "./play/Play";
import { Rate } from "./rate/Rate";
import { capitalised } from "./words";

const VIEWS: Record<Screen, FunctionComponent<ScreenProps>> = { make: Make, rate: Rate, play: Play, explain: Explain };

/** A screen stays as it was left while another is shown, so nothing typed is lost. */
export function App(): VNode {
  const { current, last, replace } = useAddress();
  const update = useUpdate();
  useEffect(() => {
    document.title = `${capitalised(current)} Sudoku · ninefold`;
    scrollTo(0, 0);
  }, [current]);
  const linkOf = (screen: Screen): string =>
    linkTo((screen === current && screen !== "make" ? undefined : last[screen]) ?? { screen });
  return (
    <>
      <header>
        <span class="brand">
          <img src={icon} alt="" />
          <span>ninefold</span>
        </span>
        <nav aria-label="Screens">
          {SCREENS.map((screen) => (
            <a key={screen} href={linkOf(screen)} aria-current={screen === current ? "page" : undefined}>
              {capitalised(screen)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {update && (
          <Notice>
            A new version is ready. <button onClick={update}>Reload</button>
          </Notice>
        )}
        {Object.values(last).map((address) => {
          const View = VIEWS[address.screen];
          return (
            <div key={address.screen} class={`screen ${address.screen}`} hidden={address.screen !== current}>
              <Guard address={address}>
                <View address={address} isShown={address.screen === current} replace={replace} />
              </Guard>
            </div>
          );
        })}
      </main>
    </>
  );
}

/** A link may hold anything. */
function Guard({ address, children }: { address: Address; children: ComponentChildren }): ComponentChildren {
  const [failed, setFailed] = useState<Address>();
  useErrorBoundary(() => setFailed(address));
  if (failed !== address) return children;
  return (
    <div class="card narrow">
      <h1>This link cannot be opened</h1>
      <p>It is damaged, or it comes from a newer version of ninefold.</p>
      <p>
        <a class="button primary" href={linkTo({ screen: address.screen })}>
          Start afresh
        </a>
      </p>
    </div>
  );
}
