"""A reader for each site's wording. Each tells a `Ledger` what happened, and adds up nothing."""
