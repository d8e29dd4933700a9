"""Quicker constructors for the events that most moves report."""

from bh2045_core import events
from bh2045_core.model.values import quick

ActionFailed = quick(events.ActionFailed)
ActionUsed = quick(events.ActionUsed)
Bought = quick(events.Bought)
BuyRowFilled = quick(events.BuyRowFilled)
BuyingStarted = quick(events.BuyingStarted)
CardPlayed = quick(events.CardPlayed)
Checked = quick(events.Checked)
Demoted = quick(events.Demoted)
DrewOne = quick(events.Drew)  # Longer draws seldom recur.
InPlayCleared = quick(events.InPlayCleared)
KeptOnDeck = quick(events.KeptOnDeck)
LineupShuffled = quick(events.LineupShuffled)
MiniGameEnded = quick(events.MiniGameEnded)
MiniGameStarted = quick(events.MiniGameStarted)
Passed = quick(events.Passed)
PinchHit = quick(events.PinchHit)
PutOnDeck = quick(events.PutOnDeck)
RevenueCounted = quick(events.RevenueCounted)
RunnerRemoved = quick(events.RunnerRemoved)
SaveShown = quick(events.SaveShown)
ThreatsChanged = quick(events.ThreatsChanged)
ThreatsPlaced = quick(events.ThreatsPlaced)
