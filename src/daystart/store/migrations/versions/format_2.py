"""Each step is a module of `migrations/format_2`."""

from daystart.store.migrations.format_2 import (
    add_remarks,
    house_rules,
    informed_hosts,
    keep_plans,
    name_holders,
    record_decisions,
    run_unattended,
    venue_threads,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    name_holders.upgrade()
    record_decisions.upgrade()
    keep_plans.upgrade()
    informed_hosts.upgrade()
    house_rules.upgrade()
    run_unattended.upgrade()
    venue_threads.upgrade()
    add_remarks.upgrade()
