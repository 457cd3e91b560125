package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BrowserTest {
    @Test
    void windowsGetsThePathAsItIs() {
        String page = "C:\\Users\\김 상어\\a&b.html";
        assertThat(Browser.commands(page, "Windows 11", Map.of()))
                .containsExactly(List.of("rundll32", "url.dll,FileProtocolHandler", page));
    }

    @Test
    void theUsersChoiceComesBeforeTheSystems() {
        assertThat(Browser.commands("/p.html", "Mac OS X", Map.of("BROWSER", "firefox")))
                .containsExactly(List.of("firefox", "/p.html"), List.of("open", "/p.html"));
    }

    @Test
    void linuxNeedsADesktopOrWindowsAroundIt() {
        assertThat(Browser.commands("/p.html", "Linux", Map.of("BROWSER", ""))).isEmpty();
        assertThat(Browser.commands("/p.html", "Linux", Map.of("WSL_DISTRO_NAME", "Debian", "DISPLAY", ":0")))
                .containsExactly(List.of("wslview", "/p.html"), List.of("xdg-open", "/p.html"));
    }
}
