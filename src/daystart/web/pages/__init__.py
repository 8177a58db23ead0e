"""The pages. Each works as plain links and forms; the script only makes them live."""

from daystart.web.pages import (
    accounts,
    acts,
    desk,
    game,
    game_form,
    home_screen,
    informed,
    lab,
    lobby,
    looking_back,
    opening_and_flavour,
    operator,
    operator_venues,
    readings,
    reference,
    role_lists,
    take_over,
    venues,
)

ROUTERS = tuple(
    module.router
    for module in (
        lobby,
        game_form,
        take_over,
        game,
        looking_back,
        opening_and_flavour,
        informed,
        home_screen,
        venues,
        acts,
        accounts,
        operator,
        operator_venues,
        reference,
        readings,
        role_lists,
        desk,
        lab,
    )
)
