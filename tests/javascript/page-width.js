() => document.documentElement.scrollWidth;
