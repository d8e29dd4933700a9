"""Cached constructors of the events that recur from match to match."""

from bh2045_core import events
from bh2045_core.pieces.caching import cached

Bought = cached(events.Bought)
BuyRowFilled = cached(events.BuyRowFilled)
BuyingStarted = cached(events.BuyingStarted)
CardPlayed = cached(events.CardPlayed)
CardsMoved = cached(events.CardsMoved)
Checked = cached(events.Checked)
Demoted = cached(events.Demoted)
FreeAgentShown = cached(events.FreeAgentShown)
InPlayCleared = cached(events.InPlayCleared)
KeptOnDeck = cached(events.KeptOnDeck)
LineupShuffled = cached(events.LineupShuffled)
MiniGameEnded = cached(events.MiniGameEnded)
MiniGameStarted = cached(events.MiniGameStarted)
Passed = cached(events.Passed)
PinchHit = cached(events.PinchHit)
PutOnDeck = cached(events.PutOnDeck)
RevenueCounted = cached(events.RevenueCounted)
RunnerRemoved = cached(events.RunnerRemoved)
RunnersMoved = cached(events.RunnersMoved)
SaveShown = cached(events.SaveShown)
TeamSeated = cached(events.TeamSeated)
ThreatsChanged = cached(events.ThreatsChanged)
ThreatsPlaced = cached(events.ThreatsPlaced)
