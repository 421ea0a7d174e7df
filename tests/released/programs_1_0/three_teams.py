"""Three teams on one board, by options alone."""

import codenames_rules as cr

THREE_TEAMS = cr.Classic(
    teams=("red", "blue", "green"),
    agents=(7, 6, 5),  # in turn order, from the team that starts
    bystanders=5,
    assassins=2,
    grid=cr.Grid(5, 5),
)
