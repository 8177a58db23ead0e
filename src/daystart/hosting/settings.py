"""What the operator decides."""

from dataclasses import dataclass

from daystart.store.engines import DEFAULT_URL


@dataclass(frozen=True)
class Settings:
    database: str = DEFAULT_URL
    public_url: str = "http://127.0.0.1:8000"  # for links in mail; never taken from a request
    rate_limit: bool = True
    smtp_url: str | None = None
    mail_from: str | None = None
    webhook_url: str | None = None
