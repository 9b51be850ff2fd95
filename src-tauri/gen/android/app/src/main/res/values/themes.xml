<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.lights_out" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Seen at launch, and behind the system bars. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
