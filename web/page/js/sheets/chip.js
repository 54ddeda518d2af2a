// Taps, changes or removes one of a person's chips.

import { h } from '../dom.js';
import { cardOf } from '../game.js';
import { button, group, stepper, toggle } from '../parts/controls.js';
import { factWords } from '../parts/face.js';
import { icon } from '../parts/icons.js';
import { keywordSwitches } from '../parts/keywords.js';
import { cardNamed, nameField } from '../parts/name-field.js';
import { openSheet } from '../store.js';
import { offerButtons } from '../parts/offers.js';
import { finish, send } from '../taps.js';
import { cardSheet } from './card.js';
import { blockSheet } from './picker.js';

/**
 * @param {ObjectId} id
 * @returns {Sheet}
 */
export function chipSheet(id) {
  let all = false;
  /**
   * Those being changed. A change may make them like another chip, which must not be drawn in.
   * @type {ObjectId[] | undefined}
   */
  let changing;
  /** @type {string | undefined} */
  let typed;

  return (game) => {
    const card = cardOf(game, id);
    if (!card?.reported) return undefined;
    const { pt, keywords, mana_value: manaValue } = card.reported;
    const objects = all ? (changing ?? card.ids) : [id];
    const act = (/** @type {Deed} */ deed) => () => finish({ do: 'affect', objects, deed });
    const restate = (/** @type {Edit} */ edit) => {
      changing = objects;
      return send({ do: 'restate', objects, edit });
    };
    const recount = (/** @type {number} */ by) => {
      changing = undefined;
      const last = card.ids.filter((other) => other !== id).pop() ?? id;
      send(by > 0 ? { do: 'copy', object: id } : { do: 'affect', objects: [last], deed: 'forget' });
    };
    const rename = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (await restate({ name: typed ?? card.name })) typed = undefined;
    };
    const known = cardNamed(typed ?? card.name);
    const isNews =
      known &&
      (known.text !== card.text || known.name !== card.name || known.type_line !== card.type_line);
    const adopt = async () => {
      if (await restate({ card: typed ?? card.name })) typed = undefined;
    };
    const setScope = (/** @type {boolean} */ scope) => ([all, changing] = [scope, undefined]);

    return {
      title: `${game.seats[card.controller].name}’s ${card.label}`,
      body: [
        blockButtons(game, id),
        h(
          'div.row',
          {},
          stepper('How many', card.ids.length, recount),
          card.ids.length > 1 && toggle(`Change all ${card.ids.length}`, all, setScope),
        ),
        h(
          'div.row.even',
          {},
          button([icon('tap'), card.tapped ? 'Untap' : 'Tap'], act(card.tapped ? 'untap' : 'tap')),
          button('Dies', act('sacrifice')),
          button([icon('close'), 'Remove'], act('forget')),
          button('More…', () => openSheet(cardSheet(id))),
        ),
        card.offers.length > 0 && group('Abilities', offerButtons(card)),
        h(
          'div.steppers',
          {},
          card.pt && stepper('Power', pt[0], (by) => restate({ power: by })),
          card.pt && stepper('Toughness', pt[1], (by) => restate({ toughness: by })),
          stepper('Mana value', manaValue, (by) => restate({ mana_value: by })),
        ),
        keywordSwitches(game, keywords, (word, on) => restate({ keyword: { word, on } })),
        h(
          'form.row',
          { onsubmit: rename },
          nameField('Name', typed ?? card.name, (name) => (typed = name)),
          h('button.button', {}, 'Rename'),
          toggle('Commander', card.commander, (on) => restate({ commander: on })),
        ),
        isNews && button(`Use the card: ${factWords(known)}`, adopt, { class: 'tinted' }),
      ],
    };
  };
}

/**
 * @param {Game} game
 * @param {ObjectId} id
 */
function blockButtons(game, id) {
  const attackers = game.cards.filter((card) => card.possible_blockers?.includes(id));
  const block = (/** @type {Card} */ card) => {
    const {
      ids: [attacker],
      name,
      pt,
    } = card;
    const blocking = card.blockers.includes(id);
    const blockers = blocking ? card.blockers.filter((it) => it !== id) : [...card.blockers, id];
    const needsMore = blockers.length > 0 && blockers.length < card.fewest_blockers;
    return button(
      [icon('shield'), `${blocking ? 'Stop blocking' : 'Block'} ${name} ${pt?.join('/')}`],
      () =>
        needsMore
          ? openSheet(blockSheet(card, blockers))
          : finish({ do: 'block', attacker, blockers }),
      { class: 'strong' },
    );
  };
  return attackers.length > 0 && h('div.row.even', { key: 'blocks' }, attackers.map(block));
}
