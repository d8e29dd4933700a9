"""What `effects` offers: each verb changes the table, and reports what it did."""
