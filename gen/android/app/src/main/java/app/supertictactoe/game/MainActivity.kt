package app.supertictactoe.game

import android.content.res.Configuration
import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    volumeControlStream = AudioManager.STREAM_MUSIC
    keepClearOfInsets(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    // The window's colour shows through until the page has painted.
    webView.setBackgroundColor(Color.TRANSPARENT)
    page = webView
  }

  /**
   * Tauri's plugins hold on to the first activity, so the manifest keeps it through every change.
   * A web view reads the text size only when it is made.
   */
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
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
