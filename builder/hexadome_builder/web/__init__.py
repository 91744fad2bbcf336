"""All that a browser shows: the server and its guards, the live preview, and the HTML reports."""
