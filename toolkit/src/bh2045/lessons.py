"""The words that teach the game."""

import bh2045_core as bh
from bh2045.spelling import counted

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _cards_each(view: bh.View) -> str:
    turns = int(dict(view.options)["turns"] or 0)
    return f"{_NUMBERS[turns - 1]} card{'s' * (turns > 1)}"


def _ties(view: bh.View) -> str:
    return " A tie stands." if dict(view.options).get("ties") else ""


def welcome(view: bh.View) -> str:
    return (
        f"A game is {_cards_each(view)} each. Your card threatens hits, and your opponent gets one "
        "card to stop them; what is left lands and moves your runners. Most runs wins."
    ) + _ties(view)


def how_to_play(view: bh.View) -> dict[str, str]:
    aim = (
        f"Win the series. In each game the sides take turns until both have played "
        f"{_cards_each(view)}, and the one with more runs wins.{_ties(view)}"
    )
    return {"Aim": aim, **HOW_TO_PLAY}


def changed_options(view: bh.View, ruleset: bh.Ruleset) -> str:
    changed = [
        f"{n}={str(v).lower() if isinstance(v, bool) else v}"
        for n, v in view.options
        if v != ruleset.options[n].default
    ]
    return f"Options: {', '.join(changed)}." if changed else ""


def solo_difficulty(view: bh.View) -> str:
    rounds = counted(int(dict(view.options)["opening_buys"] or 0), "opening Buy Round")
    return f"You have {rounds}. {TOPICS['difficulty']} Write --option opening_buys=N."


def meaning(keyword: bh.Keyword) -> str:
    effect = keyword.describe()
    in_a_save = "It works in a Save too." if keyword.defensive else "It does nothing in a Save."
    return f"{effect[:1].upper()}{effect[1:]}. {in_a_save}"


HOW_TO_PLAY = {
    "A turn": "Play a card. Its action happens at once, and may stop your opponent's threats. "
    "The threats that are left land. Then your card's hits become your threats.",
    "A card": "Type (some actions look for one), speed, revenue, PH if it can pinch hit, and "
    "hits: 1B single, 2B double, 3B triple, HR home run.",
    "Runners": "They are slow, average or fast, like the card that batted. On a hit a slow runner "
    "moves as many bases as the batter. So does an average one, but he scores from second on a "
    "single. A fast one moves a base more. The leader goes first, and nobody passes him or shares "
    "a base. A walk (BB) moves only the runners whom it forces. Each who gets home is a run.",
    "Buying": "Between games, the cards that you played pay for better ones.",
}

# By the kind of decision. Each is shown the first time, and by `help` and `rules`.
DECISIONS = {
    "on-deck": "A card On Deck waits face down, to pinch hit later or make the Visitor's Save, and "
    "you draw another now. A Glove or a big hitter is a good choice.",
    "turn": "Your card's action happens now; then your opponent's threats land; then your hits "
    "become threats. A PH card can instead be discarded for a pinch hitter.",
    "cancel": "Your action stops some of your opponent's threats before they land. The longest hit "
    "is usually the one to take.",
    "remove": "Your action puts out your opponent's runners. The one nearest home is usually the "
    "most dangerous.",
    "action": "Your card has several actions. You choose their order, and each one's condition is "
    "tested when its turn comes.",
    "choice": "Your card can do one thing or another, but not both.",
    "release": "A team keeps its size, so for the card that has joined it, another leaves.",
    "save": "You played first, so you may answer the last card with one more: the one On Deck, or "
    "the unseen top of the Lineup. Only its defensive actions work.",
    "commitment": "The score is tied. Each side picks a card in secret, both threaten at once, and "
    "Home's action goes first. Whoever then leads wins.",
    "keep": "A card left On Deck can go on top of your Lineup, to be drawn next game, or to your "
    "Dugout, to wait for the next shuffle. Keep a good one.",
    "buy-order": "The side with less revenue chooses who buys first. First has the pick of this "
    "row; second sees the new cards that fill the gaps.",
    "buy": "Cards that you buy come first in your next hand, and each pushes one that you just "
    "played off the team. Revenue that you do not spend is lost.",
    "demote": "A team keeps its size, so for each card bought, one that you just played leaves. "
    "Drop your weakest, but mind its revenue.",
    "draft": "A coach helps for one game. Keep one from this pack and pass the others on.",
    "coach": "An announced coach works for this game and is then gone. One that says Once adds a "
    "move to your turns whenever it could do something.",
    "use-coach": "Your coach works once in a game, and this is a chance to use it.",
    "steal": "Your coach moves one runner two bases, but he cannot pass another.",
    "ballpark": "Your park changes the rules for both sides whenever you are Home. Most parks work "
    "only if a Check succeeds: the top Free Agent must have the type that the park names.",
    "clone": "Your card copies an action from one that you played earlier in this game.",
    "call-up": "The card that you call up joins your team and earns its revenue, but does nothing "
    "else this game.",
}

# What `rules` explains besides keywords and cards.
TOPICS = {
    "turn": HOW_TO_PLAY["A turn"],
    "cards": HOW_TO_PLAY["A card"],
    "threats": "A card's hits do not land at once. They stand as threats until the opponent has "
    "played a card, and those that it does not stop then land from left to right.",
    "runners": HOW_TO_PLAY["Runners"],
    "pinch-hit": "Instead of playing a card, discard one marked PH, and play your On Deck card or "
    "the unseen top card of your Lineup.",
    "on-deck": DECISIONS["on-deck"],
    "save": "The Visitor may answer Home's last card with its On Deck card or the top of its "
    "Lineup. Only that card's defensive actions work, and it threatens and earns nothing.",
    "extra-innings": DECISIONS["commitment"],
    "buying": f"Your revenue is what the cards that you played earn. {DECISIONS['buy']}",
    "piles": "Your Lineup is your draw pile. Used cards go to your Dugout, which is shuffled into "
    "a new Lineup when that runs out. Cards dropped from the team go to your Minors.",
    "aside": "A house rule may set cards aside. They stay on their team, face up, but are neither "
    "drawn nor shuffled until it brings them back.",
    "check": "A Check turns up the top Free Agent, and succeeds if it has the type asked for.",
    "world-series": "As a rule a best of seven: the first to four wins the match. In Beginner, the "
    "three season games before it build your team and decide who is Home first.",
    "eject": "An ejected card leaves the game with its threats. Its owner calls up a card from the "
    "Minors, which earns its revenue but does nothing else this game. With nobody in those "
    "Minors, there is no ejection.",
    "coach": "With Coaches, each seat drafts some in secret, and may announce one before a game. "
    "It helps for that game, and is then gone.",
    "ballpark": "With Ballparks, each seat keeps one park. It changes the rules for both sides "
    "whenever that seat is Home, mostly if a Check succeeds.",
    "minors": "Each card that you buy sends one that you just played to your Minors. It is then "
    "off the team, unless an ejection calls it up.",
    "difficulty": "Solo's difficulty is its number of opening Buy Rounds, from 4 (easiest) to 0 "
    "(hardest). The option opening_buys sets it.",
    "BB": "A walk. The batter takes first, and moves only the runners whom he forces. It is no "
    "hit, so no action can cancel it.",
    "lots": "Where the rules leave seats level, as for the first Home or the order of buying, "
    "chance puts them in order.",
    "winning": "The side with more runs wins the game, and its runners leave the bases. The mode "
    "says how many games decide the match.",
    "tournament": "Each of four seats plays a set of three games against each other. The standings "
    "then seed the playoffs, where the loser of a series is out.",
    "hot-pepper": "Three sides play each game, and your opponent is whoever played just before "
    "you. You get two points for each side that you outscore, and one for a tie.",
}
ALIASES = {
    "PH": "pinch-hit",
    **dict.fromkeys(("1B", "2B", "3B", "HR"), "cards"),
    **dict.fromkeys(("dugout", "lineup"), "piles"),
    **dict.fromkeys(("ejection", "ejected"), "eject"),
    **dict.fromkeys(("park", "ballparks"), "ballpark"),
    "coaches": "coach",
    "solo": "difficulty",
}
