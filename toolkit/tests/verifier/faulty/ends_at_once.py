"""Ends every match before it has begun."""

import bh2045_core as bh


def bh_anchor(table):
    table.then(bh.stages.EndMatch())
