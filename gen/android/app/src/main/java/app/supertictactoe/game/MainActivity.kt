package app.supertictactoe.game

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import app.tauri.AppPlugin
import app.tauri.plugin.PluginManager
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    // Android keeps the link that started a task, and would have it opened again.
    val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromRecents) intent = Intent(Intent.ACTION_MAIN)
    super.onCreate(savedInstanceState)
    volumeControlStream = AudioManager.STREAM_MUSIC
    keepClearOfInsets(findViewById(android.R.id.content))
    // Tauri ends the process some time after its activity finishes, even if a new one has begun.
    // So Back, when the page does not want it, only puts the app away.
    onBackPressedDispatcher.addCallback { moveTaskToBack(true) }
    if (savedInstanceState != null) renewPlugins()
  }

  /** In a new process a link may come before the deep-link plugin, which then looks here. */
  override fun onNewIntent(intent: Intent) {
    super.onNewIntent(intent)
    setIntent(intent)
  }

  override fun onWebViewCreate(webView: WebView) {
    // The window's colour shows through until the page has painted.
    webView.setBackgroundColor(Color.TRANSPARENT)
    page = webView
    followFontScale(resources.configuration)
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    followFontScale(newConfig)
  }

  /**
   * Tauri makes its plugins once, and these two would go on serving a dead activity. The manifest
   * keeps the activity through every change that it can name, but Android has others.
   */
  private fun renewPlugins() {
    PluginManager.load(null, "app", AppPlugin(this), "null")
    PluginManager.load(null, "device", DevicePlugin(this), "null")
  }

  /** The web view's own way, `textZoom`, enlarges text but not the `rem` lengths that hold it. */
  private fun followFontScale(configuration: Configuration) {
    val settings = page?.settings ?: return
    settings.textZoom = 100
    settings.defaultFontSize = (16 * configuration.fontScale).roundToInt()
  }

  /** Only recent web views report safe areas to CSS, so the page is padded from outside. */
  private fun keepClearOfInsets(content: View) {
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      // Passed on as zero, so that a web view which does report them does not pad twice.
      insets.inset(covered)
    }
  }
}
