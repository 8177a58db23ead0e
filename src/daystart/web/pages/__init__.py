"""The pages. Each works as plain links and forms; the script only makes them live."""

from daystart.web.pages import desk, lab

ROUTERS = (desk.router, lab.router)
