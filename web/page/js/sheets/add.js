// Adds permanents to a person's board.

import { h } from '../dom.js';
import { hue, words } from '../game.js';
import { button, clamp, group, stepper, textField, toggle } from '../parts/controls.js';
import { factWords } from '../parts/face.js';
import { keywordSwitches } from '../parts/keywords.js';
import { cardNamed, nameField } from '../parts/name-field.js';
import { finish } from '../taps.js';

const SIZES = '0/1 1/1 1/2 2/1 1/3 2/2 2/3 3/2 3/3 0/4 2/4 3/4 4/4 5/5 6/6 8/8'.split(' ');
const KINDS = ['artifact', 'enchantment', 'planeswalker'];
const EXAMPLE = 'Artifact spells cost {2} more to cast.';

/**
 * A size adds a creature with just the facts shown. A known name only offers its card besides.
 * @param {SeatId} seat
 * @param {boolean} [token] Whether they start out as tokens.
 * @returns {Sheet}
 */
export function addSheet(seat, token = false) {
  const draft = {
    count: 1,
    name: '',
    text: '',
    commander: false,
    keywords: /** @type {string[]} */ ([]),
    token,
  };
  /** @type {Size} */
  const size = [2, 2];
  const resize = (/** @type {number} */ part) => (/** @type {number} */ by) =>
    (size[part] = clamp(size[part] + by, 0));
  const setKeyword = (/** @type {string} */ word, /** @type {boolean} */ on) =>
    (draft.keywords = on ? [...draft.keywords, word] : draft.keywords.filter((it) => it !== word));
  const add = (/** @type {Size} */ pt) => finish({ do: 'add', seat, ...draft, pt });
  // A known card is a token only if someone has said so.
  const addCard = () => finish({ do: 'add', seat, ...draft, token: draft.token && !token });
  const sizeButton = (/** @type {string} */ text) =>
    button(text, () => add(/** @type {Size} */ (text.split('/').map(Number))), { class: 'tinted' });

  return (game) => {
    const card = cardNamed(draft.name);
    const subject = `${draft.name.trim()} ${size.join('/')}`.trim();
    const several = draft.count > 1 ? `${draft.count} × ` : '';
    const tint = { 'data-hue': hue(game, seat) };
    return {
      title: `Add for ${game.seats[seat].name}`,
      body: [
        h(
          'div.row',
          {},
          stepper('How many', draft.count, (by) => (draft.count = clamp(draft.count + by, 1))),
          toggle('Commander', draft.commander, (on) => (draft.commander = on)),
          toggle('Token', draft.token, (on) => (draft.token = on)),
          nameField('Name, if you like', draft.name, (name) => (draft.name = name)),
        ),
        keywordSwitches(game, draft.keywords, setKeyword),
        group('Tap a size to add it', h('div.sizes', tint, SIZES.map(sizeButton))),
        h(
          'div.steppers',
          {},
          stepper('Power', size[0], resize(0)),
          stepper('Toughness', size[1], resize(1)),
        ),
        group(
          'Not a creature, or one with a rule that binds the bot',
          textField('Rules text', draft.text, (text) => (draft.text = text), EXAMPLE),
          KINDS.map((kind) =>
            button(words(kind), () => finish({ do: 'add', seat, ...draft, kind })),
          ),
        ),
      ],
      footer: [
        card &&
          button(`Add ${several}the card: ${factWords(card)}`, addCard, {
            class: 'tinted',
            key: 'card',
            ...tint,
          }),
        button(`Add ${several}${subject}`, () => add([...size]), { class: 'primary', ...tint }),
      ],
    };
  };
}
