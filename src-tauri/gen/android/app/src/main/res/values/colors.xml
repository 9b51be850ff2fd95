<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#F4F1EA</color>
</resources>
