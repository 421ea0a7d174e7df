"""What people type or save: clues, actions and word lists.

Typed input goes through four stages, and only the first two use regular expressions.

1. `unwrap` takes off fences, Markdown and tags, and `json_reply` turns JSON into labelled text.
2. `tokens` cuts the text up, and marks the `phrases` that the language files list.
3. `statements` tells an answer from the reasoning around it.
4. `clues`, `actions` and `card_lists` read a statement, with `lead_ins` and `cards`.

The grammar lists what it accepts, so that a missing phrase causes a refusal and not a wrong move.
"""
