<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">@color/page_dark</color>
</resources>
