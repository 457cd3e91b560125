package io.sharkreplay.internal.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TaskQueueTest {
    @Test
    void anErrorOnTheSecondThreadReachesTheCallerAndNoLaterTaskRuns() throws IOException {
        OutOfMemoryError error = new OutOfMemoryError();
        List<Integer> done = new ArrayList<>();
        try (TaskQueue tasks = new TaskQueue("test")) {
            tasks.add(() -> done.add(1));

            assertThatThrownBy(() -> {
                        tasks.add(() -> {
                            throw error;
                        });
                        for (int i = 0; i < 10; i++) {
                            tasks.add(() -> done.add(2));
                        }
                    })
                    .isSameAs(error);
            assertThatIOException().isThrownBy(tasks::finish).withCause(error);
        }
        assertThat(done).containsExactly(1);
    }
}
