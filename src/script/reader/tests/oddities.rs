//! Text that is odd, cut off or very long is not read, and is no error. A card that fails goes on by hand.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::engine::{self, Scripts};
use crate::live::Game;
use crate::mana::testing::seeded;
use crate::model::{SeatId, Zone};
use crate::pack::Pack;
use crate::protocol::{Event, Goal, Input, Placement, Stop};
use crate::script::Host;

thread_local! {
    static INVENTED: Rc<Content> = Cards::Invented.content();
}

fn face(types: &str, text: &str) -> Face {
    Face { text: text.into(), ..Face::new("Odd Fellow", "1".parse().unwrap(), types) }
}

#[test]
fn odd_text_is_not_read() {
    let texts = [
        "When this creature dies, each opponent loses".to_owned(),
        "You gain 3 li".into(),
        "You gain 99999999999999999999999 life.".into(),
        "{T}, {Q: Add {".into(),
        "Creatures you control have \"Flying.".into(),
        "%1 %b() [^ \0 \u{202E} 🦀".into(),
        "Choose one —".into(),
        "• You gain 3 life.".into(),
        format!("Destroy target {}creature.", "tapped ".repeat(500)),
        format!("You gain 1 life{}.", " and you gain 1 life".repeat(190)),
        "You gain 1 life. ".repeat(60_000),
        "(".repeat(3_000),
        "\"".repeat(3_001),
    ];
    INVENTED.with(|content| {
        for (text, types) in texts.iter().flat_map(|it| [(it, "Creature"), (it, "Sorcery")]) {
            let start = &text[..text.floor_char_boundary(60)];
            let read = content.host().try_read(&face(types, text));
            let read = read.unwrap_or_else(|error| panic!("{start}: {error}"));
            assert!(!read.unread.is_empty(), "{start}");
        }
    });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn spliced_text_is_no_error(cards: [Index; 2], cuts: [Index; 2]) {
        let host = INVENTED.with(|content| content.host().clone());
        let mut faces = host.faces();
        faces.retain(|face| face.support.is_read());
        let [first, second] = cards.map(|card| card.get(&faces));
        let cut = |text: &str, at: Index| text.floor_char_boundary(at.index(text.len()));
        let start = &first.text[..cut(&first.text, cuts[0])];
        let text = [start, &second.text[cut(&second.text, cuts[1])..]].concat();
        let read = host.try_read(&Face { text: text.clone(), ..Face::clone(first) });
        prop_assert!(read.is_ok(), "{:?}: {:?}", text, read.err());
    }
}

#[test]
fn a_card_that_fails_is_named_and_undone_and_goes_on_by_hand() {
    let broken = "card \"Odd Fellow\" { effect = { gain_life(5), function() error('oops') end } }";
    let own = [
        ("pack.toml", "name = 'core'\nversion = '1.0.0'\napi = 1"),
        ("cards/real/odd_fellow.lua", broken),
    ];
    let core = Pack::from_files(Pack::built_in().unwrap().scripts().chain(own)).unwrap();
    let host = Host::load(&[core]).unwrap();
    let face = Arc::new(Reader::read(&*host, face("Sorcery", "Hum a tune.")).face);
    let (seat, cards) = (SeatId(3), vec![Placement { face, ..Placement::default() }]);
    let mut game = Game::scene(INVENTED.with(Rc::clone)).unwrap();
    let scripts: Rc<dyn Scripts> = host;
    game.command(vec![Input::Fill { seat, zone: Zone::Hand, cards }]).unwrap();

    let inputs = vec![Input::Play(Goal::Until(Stop::Cast))];
    let played = engine::apply(&scripts, game.position(), inputs).unwrap();
    let (state, events) = (&played.position.state, &played.events);
    assert!(
        matches!(&events[0], Event::Note { text } if text.starts_with("Odd Fellow did not work"))
    );
    assert_eq!(
        (state[seat].life, state[state[seat].graveyard[0]].face().support),
        (40, Support::ByHand)
    );
    assert!(format!("{events:?}").contains("Hum a tune."), "{events:?}");
}
