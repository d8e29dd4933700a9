"""The companion for a match with real cards."""

from fastapi import APIRouter

router = APIRouter(prefix="/companion")
