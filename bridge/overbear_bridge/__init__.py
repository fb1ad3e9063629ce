"""The Overbear daemon: it joins the rules to a Foundry world."""
