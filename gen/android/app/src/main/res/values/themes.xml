<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.super_tic_tac_toe" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- The splash screen takes this colour too, so launching never flashes white. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
