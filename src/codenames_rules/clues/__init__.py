"""House rules, verdicts and the checks that judge a clue."""
