"""The play table: games in the browser, against the bot or a friend."""
