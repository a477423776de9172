<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only to reach the development server. A release cannot use the network. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
