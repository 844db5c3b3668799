// The dialog that judges a throw.
import { currentGame } from "./desk";
import { byId, dialogOf, make, setText } from "./dom";
import { latest, tasks } from "./engine";
import type { Seat } from "./jobs";
import { language } from "./view";

export function setUpJudge(): void {
  const players = byId("players", HTMLElement);
  const why = byId("why", HTMLElement);
  const add = byId("add-player", HTMLButtonElement);
  const drop = byId("drop-player", HTMLButtonElement);
  const { say } = dialogOf("judge", seatPlayers);
  const start = latest(say);

  const thrown = () => Array.from(players.querySelectorAll("select"), (list) => list.value);

  function judge(): void {
    drop.hidden = players.children.length <= 2;
    start(async (signal) => {
      const request = { language: language(), hands: thrown() };
      const answer = await tasks.ask("judge", currentGame(), request, signal);
      say(answer.verdict);
      setText(why, answer.why);
    });
  }

  function addPlayer({ side, hands }: Seat, before?: string): void {
    const number = players.children.length;
    const list = make("select", {}, ...hands.map(({ name, label }) => new Option(label, name)));
    const last = hands.findIndex(({ name }) => name === before);
    list.selectedIndex = last >= 0 ? last : number % hands.length;
    players.append(make("label", {}, `Player ${number + 1} `, make("bdi", {}, side), list));
  }

  function seatPlayers(): void {
    const before = thrown();
    players.replaceChildren();
    why.textContent = "";
    add.hidden = drop.hidden = true;
    start(async (signal) => {
      const { seats, takes_groups } =
        await tasks.ask("seats", currentGame(), { language: language() }, signal);
      seats.forEach((seat, i) => addPlayer(seat, before[i]));
      add.hidden = !takes_groups;
      add.onclick = () => {
        addPlayer(seats[1]);
        judge();
      };
      judge();
    });
  }

  players.onchange = judge;
  drop.onclick = () => {
    players.lastElementChild?.remove();
    add.focus();
    judge();
  };
}
