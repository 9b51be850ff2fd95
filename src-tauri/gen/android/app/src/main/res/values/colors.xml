<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#f3efe6</color>
</resources>
