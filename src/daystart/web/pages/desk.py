"""The desk page."""

from fastapi import APIRouter

router = APIRouter()
